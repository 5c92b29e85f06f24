import type { PLACES } from '../../../src-shared/contract/journey.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { Db } from '../../store/database.ts';
import { readJourney, writeJourney } from '../../store/journey.ts';
import { findPlaces, placeNamed, readPlace, removePlace, writePlace } from '../../store/places.ts';
import type { Handlers } from '../handlers.ts';

const PAGE = 50;

function find(db: Db, id: string) {
  const place = readPlace(db, id);
  if (!place) throw new Refusal('not-found', 'That place is no longer on the list.');
  return place;
}

export const places: Handlers<typeof PLACES> = {
  'places/name'(db, { name }) {
    writeJourney(db, { halt: { ...readJourney(db, 'halt'), place: placeNamed(db, name)?.name ?? name } });
    return 'naming the place';
  },

  'places/find'({ db }, { text }) {
    const places = findPlaces(db, text, PAGE + 1);
    return { places: places.slice(0, PAGE), more: places.length > PAGE };
  },

  'places/edit'(db, { id, ...changes }) {
    const place = find(db, id);
    const { name = place.name, note = place.note } = changes;
    if ((placeNamed(db, name)?.id ?? id) !== id)
      throw new Refusal('bad-input', `There is already a place called ${name}.`);
    const halt = readJourney(db, 'halt');
    if (halt.place === place.name) writeJourney(db, { halt: { ...halt, place: name } });
    writePlace(db, { ...place, name, note });
    return `editing ${name}`;
  },

  'places/remove'(db, { id }) {
    const { name } = find(db, id);
    removePlace(db, id);
    return `forgetting ${name}`;
  },
};
