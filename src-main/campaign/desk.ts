import { resolve } from 'node:path';
import type { Preferences } from '../../src-shared/preferences.ts';
import { Refusal, within } from '../../src-shared/refusal.ts';
import type { CampaignScreen, Screen } from '../../src-shared/screen.ts';
import { SYSTEMS } from '../rules/systems.ts';
import { openCampaignFile } from '../store/campaign-file.ts';
import type { Db } from '../store/database.ts';
import type { Host } from './host.ts';
import { readPreferences, writePreferences } from './preferences.ts';
import { drawCampaign } from './screen.ts';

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

  #open: { db: Db; screen: CampaignScreen } | null = null;
  #problem: string | null = null;
  readonly #listeners = new Set<(revision: number) => void>();

  constructor(folder: string, host: Host) {
    this.folder = resolve(folder);
    this.host = host;
    this.preferences = readPreferences(this.folder);
  }

  get db(): Db {
    if (!this.#open) throw new Refusal('not-ready', 'No campaign is open.');
    return this.#open.db;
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
      problem: this.#problem,
    };
  }

  /** Returns a function that stops listening. */
  onChange(listener: (revision: number) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** One transaction. The screen is drawn inside it, so a change that leaves tonight unplayable is refused. */
  change(work: (db: Db) => void) {
    const { db } = this;
    const screen = db.transaction(() => {
      work(db);
      return drawCampaign(db);
    })();
    this.#open = { db, screen };
    this.#announce();
  }

  prefer(changes: Partial<Preferences>) {
    const preferences = { ...this.preferences, ...changes };
    writePreferences(this.folder, preferences);
    this.preferences = preferences;
    this.#announce();
  }

  /** The campaign that was open stays so if this one cannot be. */
  open(file: string) {
    const path = resolve(file);
    if (path === this.#open?.db.name) return;
    const db = openCampaignFile(path);
    try {
      const screen = within(path, () => drawCampaign(db));
      const others = this.preferences.recent.filter((recent) => recent.path !== path);
      const recent = [{ name: screen.name, path }, ...others].slice(0, RECENT_CAMPAIGNS);
      this.prefer({ last: path, recent });
      this.shut();
      this.#open = { db, screen };
    } catch (error) {
      db.close();
      throw error;
    }
    this.#problem = null;
    this.#announce();
  }

  /** Opens a campaign at launch, when a refusal has no caller to go to and is shown on the first screen. */
  resume(path = this.preferences.last) {
    try {
      if (path !== null) this.open(path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problem = error.message;
      this.#announce();
    }
  }

  /** Closes the file, which leaves it whole and alone in its folder. It is still the one to reopen. */
  shut() {
    this.#open?.db.close();
    this.#open = null;
  }

  #announce() {
    this.revision += 1;
    for (const listener of this.#listeners) listener(this.revision);
  }
}
