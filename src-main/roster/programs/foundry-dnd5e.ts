import type { Sheet } from '../../../src-shared/member.ts';
import { ABILITIES } from '../../../src-shared/vocabulary.ts';
import { eachAbility, type Findings } from '../muster.ts';
import { sum } from '../words.ts';
import type { Datum } from './datum.ts';
import { dieIn, joinClasses, modifierOf, proficiencyBonus, skillBonus } from './fifth-edition.ts';
import type { ClassLevels } from './fifth-edition.ts';
import { itemsOf, systemOf } from './foundry-actor.ts';
import { activeEffects, EffectiveValues } from './foundry-effects.ts';

const CARRIED = ['weapon', 'equipment', 'consumable', 'tool', 'loot', 'backpack', 'container'];

export function dnd5eActor(actor: Datum): Findings {
  const notes: string[] = [];
  const system = systemOf(actor);
  const effects = activeEffects(actor);
  const values = new EffectiveValues(actor, effects, notes);

  // The stored `details.level` goes stale: the class items are what the sheet counts.
  const classItems = itemsOf(actor, 'class');
  const classes = classItems.map(classLevels);
  const joined = joinClasses(classes, notes);
  const level = joined.level ?? 1;
  values.variables.set('details.level', level);
  for (const name of ['prof', 'attributes.prof']) values.variables.set(name, proficiencyBonus(level));
  for (const { name = '', levels } of classes)
    values.variables.set(`classes.${name.toLowerCase()}.levels`, levels);

  const abilities = eachAbility((ability) => values.number(`abilities.${ability}.value`));
  for (const ability of ABILITIES)
    values.variables.set(`abilities.${ability}.mod`, modifierOf(abilities[ability]));

  const flagged = effects
    .map((effect) => effect.at('flags.dnd5e.exhaustionLevel'))
    .find(({ given }) => given);
  const exhaustion = (flagged ?? system.at('attributes.exhaustion')).number;
  if ((exhaustion ?? 0) >= 4)
    notes.push('Under the 2014 rules this much exhaustion halves the maximum hit points.');

  const maxHp =
    system.at('attributes.hp.max').number ?? earnedHitPoints(classItems, values, level, abilities.con);
  return {
    sheet: {
      ancestry: ancestryOf(actor),
      ...joined,
      hp: system.at('attributes.hp.value').number,
      maxHp,
      abilities,
      exhaustion,
      survival: survival(actor, values, abilities, level),
    },
    items: itemsOf(actor, ...CARRIED).map((item) => ({
      name: item.at('name').text ?? '',
      quantity: systemOf(item).at('quantity').number,
    })),
    notes,
  };
}

function classLevels(item: Datum): ClassLevels {
  const system = systemOf(item);
  const levels = system.at('levels').number ?? 1;
  return {
    name: item.at('name').text,
    levels,
    hitDie: dieIn(system.either('hd.denomination', 'hitDice').text),
    hitDiceLeft: levels - (system.either('hd.spent', 'hitDiceUsed').number ?? 0),
  };
}

/** From 2.4 the field holds the id of an item, which may since have been deleted. */
function ancestryOf(actor: Datum): string | undefined {
  const written = systemOf(actor).at('details.race').text;
  const races = itemsOf(actor, 'race');
  const item = races.find((race) => race.at('_id').text === written) ?? races[0];
  return item?.at('name').text ?? (/^[a-z\d]{16}$/i.test(written ?? '') ? undefined : written);
}

/** With no maximum stored, the sheet adds up what each level gave. */
function earnedHitPoints(classItems: Datum[], values: EffectiveValues, level: number, constitution?: number) {
  const gains = classItems.flatMap((item) => {
    const { levels, hitDie = NaN } = classLevels(item);
    const advancement = systemOf(item)
      .at('advancement')
      .list.find((each) => each.at('type').value === 'HitPoints');
    return (advancement?.at('value').entries ?? [])
      .filter(([reached]) => Number(reached) <= levels)
      .map(([, gain]) =>
        gain.value === 'max' ? hitDie : gain.value === 'avg' ? hitDie / 2 + 1 : gain.number,
      );
  });
  if (gains.length === 0) return undefined;
  const rolled = sum(gains.map((gain = NaN) => Math.max(1, gain + modifierOf(constitution))));
  const bonuses =
    values.bonus('attributes.hp.bonuses.level') * level + values.bonus('attributes.hp.bonuses.overall');
  return Number.isNaN(rolled) ? undefined : Math.floor(rolled + bonuses);
}

function survival(actor: Datum, values: EffectiveValues, scores: Sheet['abilities'], level: number) {
  const ability = ABILITIES.find((each) => each === systemOf(actor).at('skills.sur.ability').value) ?? 'wis';
  const score = scores?.[ability];
  const training = values.number('skills.sur.value');
  // A creature's proficiency comes from its challenge rating, not from levels.
  if (score === undefined || training === undefined || actor.at('type').value === 'npc') return undefined;
  const dabbles = actor.at('flags.dnd5e.jackOfAllTrades').value === true;
  const bonuses = [
    'skills.sur.bonuses.check',
    `abilities.${ability}.bonuses.check`,
    'bonuses.abilities.check',
    'bonuses.abilities.skill',
  ].map((path) => values.bonus(path));
  return skillBonus(score, level, training || (dabbles ? 0.5 : 0)) + Math.floor(sum(bonuses));
}
