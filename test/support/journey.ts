import { sampleCampaign } from './campaign.ts';

export const SYSTEMS = ['boons-and-banes', 'camping-score', 'campfire-rest', 'rest-and-recovery'];

/** The sample party of eight and a mule, with what a GM does on the road. */
export async function onTheRoad(system = 'boons-and-banes') {
  const gm = await sampleCampaign(system);
  const road = {
    get journey() {
      return gm.campaign.journey;
    },
    get stock() {
      return Object.fromEntries(gm.journey.supplies.map(({ id, amount }) => [id, amount]));
    },
    get fields() {
      const { fields, fireFields } = gm.campaign.tonight.report;
      const own = Object.values(fields).flatMap(({ columns, details }) => [...columns.flat(), ...details]);
      return [...gm.rows.flatMap(({ fields = [] }) => fields), ...fireFields, ...own];
    },
    field: (key) => gm.fields.find((field) => field.key === key),
    choose: (key, value = null) => gm.do('tonight/choose', { key, value }),
    call: (key, value) => gm.do('tonight/overrule', { key, value }),
    roll: (key, total) => gm.do('tonight/dice', { key, entry: { kind: 'total', total } }),

    async count(amounts) {
      for (const [id, amount] of Object.entries(amounts)) await gm.do('supplies/edit', { id, amount });
    },

    /** Leaves nothing to Boons and Banes' dice that would move the stock or bring a creature. */
    async calmNight(site = 'meadow') {
      if (system !== 'boons-and-banes') return;
      await gm.call('site', site);
      await gm.call('cook/edda', 'pass');
      await gm.roll('encounter', 6);
    },

    /** Plays the night out, and gives what it did to each supply that changed. */
    async used() {
      const before = gm.stock;
      await gm.playNight();
      const changes = Object.entries(gm.stock).map(([id, amount]) => [id, amount - before[id]]);
      return Object.fromEntries(changes.filter(([, change]) => change !== 0));
    },

    nights: async () => (await gm.do('journal/list', { search: '', before: null })).entries,
  };
  return Object.defineProperties(gm, Object.getOwnPropertyDescriptors(road));
}
