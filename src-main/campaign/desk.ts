import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Preferences } from '../../src-shared/preferences.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Screen } from '../../src-shared/screen.ts';
import { SYSTEMS } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import type { Host } from './host.ts';
import { OpenCampaign } from './open-campaign.ts';
import { readPreferences, writePreferences } from './preferences.ts';

const RECENT_CAMPAIGNS = 10;
const SYSTEM_CARDS = SYSTEMS.map(({ id, name, blurb, source, rulings }) => ({
  id,
  name,
  blurb,
  source,
  rulings,
}));

/** The GM's desk: the open campaign, what the windows should show of it, and the preferences. */
export class Desk {
  readonly folder: string;
  readonly host: Host;
  preferences: Preferences;
  /** Starts from the clock, so that a window left over from an earlier launch is never taken as current. */
  revision = Date.now();
  /** The last campaign that would not open, until another does. */
  trouble: Screen['problem'] = null;

  #open: OpenCampaign | null = null;
  readonly #listeners = new Set<(revision: number) => void>();

  constructor(folder: string, host: Host) {
    this.folder = resolve(folder);
    this.host = host;
    this.preferences = readPreferences(this.folder);
  }

  get campaign(): OpenCampaign {
    if (!this.#open) throw new Refusal('not-ready', 'No campaign is open.');
    return this.#open;
  }

  get db(): Db {
    return this.campaign.db;
  }

  get screen(): Screen {
    const { revision, preferences } = this;
    const campaign = this.#open?.screen ?? null;
    return {
      revision,
      door: this.host.door,
      preferences,
      systems: SYSTEM_CARDS,
      campaign,
      odds: preferences.showOdds ? (this.#open?.odds ?? null) : null,
      problem: this.trouble,
    };
  }

  /** Returns a function that stops listening. */
  onChange(listener: (revision: number) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  change(work: (db: Db) => void) {
    const { campaign } = this;
    const { name } = campaign.screen;
    campaign.change(work);
    if (campaign.screen.name === name) this.#announce();
    else this.#remember();
  }

  prefer(changes: Partial<Preferences>) {
    this.preferences = { ...this.preferences, ...changes };
    writePreferences(this.folder, this.preferences);
    this.#announce();
  }

  /** The campaign that was open stays so if this one cannot be. */
  open(file: string) {
    const path = existsSync(file) ? realpathSync.native(file) : resolve(file);
    // This may be the same file under its new name, or the file that replaced it.
    if (this.#open?.isInPlace === false) this.shut();
    if (path === this.#open?.db.name) return;
    try {
      const opened = new OpenCampaign(this.folder, path);
      this.shut();
      [this.#open, this.trouble] = [opened, null];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = { path, cause: error.message };
      this.#announce();
      throw new Refusal(error.code, `${path}: ${error.message}`);
    }
    this.#remember();
  }

  /** Opens a campaign when a refusal has no caller to go to. The screen shows it as `trouble`. */
  resume(path = this.preferences.last) {
    try {
      if (path !== null) this.open(path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  dismissTrouble() {
    const { last } = this.preferences;
    const givenUp = last === this.trouble?.path;
    this.trouble = null;
    this.prefer({ last: givenUp ? null : last });
  }

  /** Closes the file. It is still the one to reopen. */
  shut() {
    this.#open?.close();
    this.#open = null;
  }

  #remember() {
    const { name, path } = this.campaign.screen;
    const others = this.preferences.recent.filter((recent) => recent.path !== path);
    this.prefer({ last: path, recent: [{ name, path }, ...others].slice(0, RECENT_CAMPAIGNS) });
  }

  #announce() {
    this.revision += 1;
    for (const listener of this.#listeners) {
      try {
        listener(this.revision);
      } catch (error) {
        // The change is saved, so one window's fault must not have it reported as refused.
        console.error(error);
      }
    }
  }
}
