import type { CampaignScreen } from '../../src-shared/screen.ts';
import { systemFor } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import { lastStepAddedTo } from '../store/last-step.ts';
import { readParty } from '../store/party.ts';
import { restsBefore } from '../store/rests.ts';
import { readSettings } from '../store/settings.ts';
import { hasBegun } from '../store/tonight.ts';
import { nextStep } from '../store/undo.ts';
import { playTonight } from './draft.ts';
import { drawJourney } from './journey/screen.ts';

export function drawCampaign(db: Db): CampaignScreen {
  const { name, tracksHp } = readSettings(db);
  const { camp, report } = playTonight(db);
  const { seed = '', watches, unfed } = camp.night;
  const system = systemFor(camp.night.system);
  const begun = hasBegun(db);
  const [lastRest] = restsBefore(db, null, 1);
  return {
    name,
    path: db.name,
    tracksHp,
    party: readParty(db),
    sheet: { sheet: system.sheet, stateFields: system.stateFields, checks: system.checks(camp) },
    tonight: { id: seed, watches, unfed, begun, report },
    journey: drawJourney(db, camp.party),
    lastRest: lastRest ? { ...lastRest, fresh: !begun && lastStepAddedTo(db, 'rests') } : null,
    undo: nextStep(db, 'undo')?.label ?? null,
    redo: nextStep(db, 'redo')?.label ?? null,
  };
}
