<script lang="ts">
  import type { CampaignScreen } from '../../src-shared/screen.ts';

  let { campaign }: { campaign: CampaignScreen } = $props();
</script>

<p>{campaign.name}: not built yet.</p>
