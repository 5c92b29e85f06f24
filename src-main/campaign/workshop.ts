import type { WORKSHOP } from '../../src-shared/contract/workshop.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { listed } from '../../src-shared/text.ts';
import { shippedText } from '../bundle/shipped-rules.ts';
import { page } from '../print/page.ts';
import { rulesCard } from '../print/rules-card.ts';
import { decodeText } from '../roster/text.ts';
import { isSame } from '../rules/day/changes.ts';
import { hasDice } from '../rules/day/day.ts';
import type { PlayedDay } from '../rules/day/played-day.ts';
import { rulebookOf, systemFrom } from '../rules/files/file-system.ts';
import { readRuleFile, type RuleFile } from '../rules/files/rule-file.ts';
import type { RuleSpec } from '../rules/files/schema.ts';
import { idsIn, type RuleSet } from '../rules/systems.ts';
import { Drafts, versionOf } from '../workshop/drafts.ts';
import { compiled, exampleFaults } from '../workshop/faults.ts';
import { titleOf } from '../workshop/sentences/pages.ts';
import { exampleOf } from '../workshop/trial/example.ts';
import { tryDraft } from '../workshop/trial/trial.ts';
import { fileNameFor } from './file-names.ts';
import { dropFortnight, simulateFortnight } from './fortnight.ts';
import type { Handlers } from './handlers.ts';
import { foresee } from './rule-changes.ts';
import { textOf } from './rule-library.ts';
import { today } from './today.ts';
import type { Workspace } from './workspace.ts';

const BLANK = {
  rest: 'name: New rules\n',
  extra: 'name: New extra\nkind: extra\n',
  travel: 'name: New travel rules\nkind: travel\n',
};

const shelves = new WeakMap<Workspace, Drafts>();

function draftsOf(workspace: Workspace): Drafts {
  const drafts = shelves.get(workspace) ?? new Drafts(workspace.folder);
  shelves.set(workspace, drafts);
  return drafts;
}

function rulesIn(workspace: Workspace, id: string): RuleFile | null {
  const file = compiled(draftsOf(workspace).textOf(id));
  return file instanceof Refusal ? null : file;
}

function soundRulesIn(workspace: Workspace, id: string): RuleFile {
  const file = rulesIn(workspace, id);
  if (!file) throw new Refusal('not-ready', 'The draft has a mistake. Mend that first.');
  return file;
}

function textIn({ name, base64 }: { name: string; base64: string }): string {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length <= 2 * LIMITS.ruleFileBytes) return decodeText(bytes);
  throw new Refusal(
    'bad-file',
    `${name}: is larger than the limit of ${LIMITS.ruleFileBytes / 1024} kB for a rule file`,
  );
}

/** What the draft takes the place of, and how it differs from the campaign's copy. */
function changesBy({ id, text, spec }: RuleFile, { day, night, rules, around }: PlayedDay): string[] {
  const replaced = spec.kind === 'rest' ? rules.name : spec.kind === 'travel' && rules.travel?.name;
  const how =
    spec.kind === 'extra' ? `, on top of ${rules.name}` : replaced ? `, in place of ${replaced}` : '';
  const begins = idsIn(night).includes(id) ? [] : [`The campaign will play ${spec.name}${how}.`];
  const held = Object.hasOwn(around.rules, id) ? around.rules[id] : undefined;
  // Other rules for the night or the road drop their dice, which is told with the other costs.
  const keepsDice = hasDice(day) && (begins.length === 0 ? held !== text : spec.kind === 'extra');
  const replay = keepsDice
    ? ['Today is worked out again from its dice. Any that no longer fit are asked for again.']
    : [];
  if (held === undefined) return [...begins, ...replay];
  const was = readRuleFile(held).spec;
  const parts = (Object.keys({ ...was, ...spec }) as (keyof RuleSpec)[]).filter(
    (part) => !isSame(was[part], spec[part]),
  );
  const pages = listed([...new Set(parts.map(titleOf))]);
  const differs = pages
    ? `differs from the campaign’s copy under ${pages}`
    : held === text
      ? 'is the same as the campaign’s copy'
      : 'plays as the campaign’s copy does';
  return [...begins, `The draft ${differs}.`, ...replay];
}

async function handoutOf(workspace: Workspace, id: string) {
  const file = soundRulesIn(workspace, id);
  const rest = file.spec.kind === 'rest' ? systemFrom(file) : null;
  const inForce = {
    system: rest ?? rulebookOf(file),
    rulings: {},
    profile: {},
    plan: rest?.plan.parse({}) ?? {},
  };
  const [name, card] = [
    fileNameFor(file.spec.name, ' handout'),
    rulesCard(today(workspace.db).around.campaign, inForce),
  ];
  return { name, html: await page(name, workspace.preferences.paper, [card]) };
}

/** It brings the readers of pasted tables, which a launch has no use for. */
const loadEditor = () => import('../workshop/edit.ts');

export const workshop: Handlers<typeof WORKSHOP> = {
  'workshop/drafts': (workspace) => draftsOf(workspace).cards,

  'workshop/start'(workspace, { from }) {
    const drafts = draftsOf(workspace);
    const text =
      'kind' in from
        ? BLANK[from.kind]
        : 'file' in from
          ? textIn(from.file)
          : textOf(today(workspace.db).around.rules, from.rules);
    const resumed = 'rules' in from && from.resume ? from.rules : null;
    const known = drafts.cards.find(
      ({ id }) => drafts.textOf(id) === text || (resumed && rulesIn(workspace, id)?.id === resumed),
    );
    return known ?? drafts.add(text);
  },

  'workshop/open': (workspace, { id }) => draftsOf(workspace).open(id),

  async 'workshop/edit'(workspace, { id, version, edits, run }) {
    const { edited } = await loadEditor();
    dropFortnight(workspace);
    return draftsOf(workspace).change(
      id,
      (text) => {
        const { night, around } = today(workspace.db);
        if (versionOf(text) === version)
          return edited(text, edits, { inPlay: idsIn(night), copies: around.rules });
        throw new Refusal(
          'stale',
          'The draft had been changed elsewhere, so that was not applied. It is now up to date.',
        );
      },
      run,
    );
  },

  'workshop/undo': (workspace, { id, redo }) => draftsOf(workspace).undo(id, redo),
  'workshop/discard': (workspace, { id }) => draftsOf(workspace).discard(id),

  'workshop/try'(workspace, { id, terms, entry }) {
    const file = rulesIn(workspace, id);
    return file && tryDraft(today(workspace.db), file, terms, entry);
  },

  'workshop/fortnight'(workspace, { id, terms, rollsWeather }) {
    const file = rulesIn(workspace, id);
    return file && simulateFortnight(workspace, file, terms, rollsWeather);
  },

  async 'workshop/keep'(workspace, { id, terms }) {
    const { edited } = await loadEditor();
    const example = exampleOf(today(workspace.db), soundRulesIn(workspace, id), terms);
    return draftsOf(workspace).change(id, (text) => edited(text, [example]));
  },

  'workshop/examples'(workspace, { id }) {
    const [file, held] = [rulesIn(workspace, id), new Map(Object.entries(today(workspace.db).around.rules))];
    const supply = (set: RuleSet) => [
      ...[...idsIn(set), `${set.travel}-travel`].flatMap((id) => shippedText(id) ?? held.get(id) ?? []),
      ...set.rules,
    ];
    return file && exampleFaults(file, supply);
  },

  'workshop/foresee'(workspace, { id }) {
    const rules = soundRulesIn(workspace, id);
    const file = { name: rules.spec.name, base64: Buffer.from(rules.text).toString('base64') };
    const { costs } = foresee(workspace.db, 'rules/add-file', { file });
    return {
      title: `playing ${rules.spec.name}`,
      costs: [...changesBy(rules, today(workspace.db)), ...costs],
      file,
    };
  },

  'workshop/export'(workspace, { id }) {
    const { name, text } = draftsOf(workspace).open(id);
    return workspace.host.save(fileNameFor(rulesIn(workspace, id)?.id ?? name, '.yaml'), text);
  },

  'workshop/preview': async (workspace, { id }) => (await handoutOf(workspace, id)).html,

  async 'workshop/handout'(workspace, { id, to }) {
    const [{ name, html }, { paper }] = [await handoutOf(workspace, id), workspace.preferences];
    return to === 'pdf'
      ? workspace.host.savePdf(`${name}.pdf`, html, paper)
      : workspace.host.print(html, paper);
  },
};
