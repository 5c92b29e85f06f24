import type { Camp } from '../engine/camp.ts';
import type { System, TravelRules } from '../engine/system.ts';
import { valueOr } from './cells.ts';
import { emptyRun } from './file-system.ts';
import { marchScript } from './march-script.ts';
import { movesOf } from './moves.ts';
import type { RuleFile } from './rule-file.ts';
import type { FilePlan } from './run.ts';
import type { StepSpec } from './schema.ts';

/** Makes travel rules of a file, to go with the rest system that is in play. */

/** A track that nothing lowers, or a name that two sets of rules use for different things. */
function mismatches({ spec, declared }: RuleFile, host: System): string[] {
  return declared.stats.flatMap((stat) => {
    const theirs = host.stats.find(({ key }) => key === stat.key);
    if (theirs && Boolean(theirs.track || theirs.eases) !== Boolean(stat.track))
      return `Both ${spec.name} and ${host.name} use “${stat.label}”, but play moves it in only one of them.`;
    return !theirs &&
      stat.track &&
      !stat.quiet &&
      !stat.lapses &&
      !lowers(spec.steps, stat.key) &&
      raises(spec.steps, stat.key)
      ? `${stat.label} rises under ${spec.name}, and no rest under ${host.name} lowers it.`
      : [];
  });
}

const isFall = (move: string) => /^(-|−|set$|no$|false$)/.test(move);
const lowers = (steps: StepSpec[], key: string) => movesOf(steps, key).some(isFall);
const raises = (steps: StepSpec[], key: string) => movesOf(steps, key).length > 0;

/** `whole` is the rest system with its extras and this file's own stats, rulings and choices. */
export function travelRulesOf(file: RuleFile, whole: System, host: System): TravelRules {
  const { id, spec, reads } = file;
  const tracks = Object.entries({ ...spec.tracks, ...spec.conditions });
  return {
    id,
    name: spec.name,
    march: {
      ...whole,
      id,
      name: spec.name,
      script: (camp) => marchScript(file, camp as Camp<FilePlan>, host),
    },
    reads,
    rested: tracks.flatMap(([key, { of, eases }]) => (of === 'party' && eases ? key : [])),
    restIsDue: (camp) => valueOr(file.restDue.read(emptyRun(file, camp, host).scope), false),
    mismatches: mismatches(file, host),
  };
}
