import filenamify from 'filenamify';

/** A name that every file system accepts, with room left for the ending. */
export const fileNameFor = (title: string, ending: string) =>
  `${filenamify(title, { replacement: '-', maxLength: 50 })}${ending}`;
