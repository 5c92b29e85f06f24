/** Kills the built app 200 times. Build it first. */
import { crashCampaign } from './kill.ts';

const [CAMPAIGNS, KILLS] = [20, 10];

const crashes = [];
for (let seed = 0; seed < CAMPAIGNS; seed++) {
  crashes.push(...(await crashCampaign(seed, KILLS)));
  console.log(`${crashes.length} of ${CAMPAIGNS * KILLS} kills lost nothing.`);
}

const tally = Object.entries(Object.groupBy(crashes, ({ during }) => during)).map(([during, some]) => ({
  'killed during': during,
  'wholly applied': some.filter(({ landed }) => landed).length,
  'not applied': some.filter(({ landed }) => !landed).length,
}));
console.table(tally);
console.log(
  `${crashes.reduce((sum, { acknowledged }) => sum + acknowledged, 0)} acknowledged actions were kept.`,
);
