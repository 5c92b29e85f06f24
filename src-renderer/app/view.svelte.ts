import { notices } from './notices.svelte.ts';

export type Page = 'screen' | 'journey' | 'journal' | 'rules';

export type Dialog =
  | { kind: 'newCampaign' | 'openCampaign' | 'settings' | 'suggestJobs' | 'palette' | 'keys' | 'about' }
  | { kind: 'member'; id: string | null }
  | { kind: 'import' | 'travel' | 'inn' | 'skipDays' };

/** Where the GM is in this window. None of it is saved. */
class View {
  page = $state<Page>('screen');
  dialog = $state.raw<Dialog | null>(null);
  /** The rule that the Rules view should turn to. */
  rule = $state<string | null>(null);
  /** The rest that the Journal shows. Null is tonight. */
  rest = $state<number | null>(null);

  open(dialog: Dialog) {
    notices.clear();
    this.dialog = dialog;
  }

  close() {
    notices.forgive();
    this.dialog = null;
  }

  showRule(rule: string | null) {
    this.rule = rule;
    this.page = 'rules';
  }

  showRest(rest: number | null) {
    this.rest = rest;
    this.page = 'journal';
  }
}

export const view = new View();
