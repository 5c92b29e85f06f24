import cloud from '@lucide/svelte/icons/cloud';
import fog from '@lucide/svelte/icons/cloud-fog';
import rain from '@lucide/svelte/icons/cloud-rain';
import snow from '@lucide/svelte/icons/cloud-snow';
import clear from '@lucide/svelte/icons/sun';

export const SKY_ICONS = { clear, cloud, fog, rain, snow };
