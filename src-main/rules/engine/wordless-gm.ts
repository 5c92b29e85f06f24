import type { CampTonight } from './step.ts';

/** The part of a GM who tells no story, for simulations and the odds. */
export class WordlessGm {
  aside() {}
  verdict() {}
  line() {}
  note() {}
  offer() {}
  warn() {}
  expect() {}

  tonight(camp: CampTonight): CampTonight {
    return camp;
  }
}
