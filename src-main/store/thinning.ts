import type { Backup } from '../../src-shared/contract/backups.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const NEWEST = 10;
const DAILY_FOR_DAYS = 30;
const MONTHLY_FOR_DAYS = 365;

/** Which of the backups, newest first, are no longer worth their room. */
export function thinned(backups: Backup[], now: number): Backup[] {
  const seen = new Set<string>();
  return backups.filter(({ id, time, occasion }, index) => {
    const days = (now - time) / DAY_MS;
    const [day, month, year] = [10, 7, 4].map((length) => new Date(time).toISOString().slice(0, length));
    const lastWayBack = occasion !== 'opening' && occasion !== 'nights';
    const period = days > MONTHLY_FOR_DAYS ? year : lastWayBack ? id : days > DAILY_FOR_DAYS ? month : day;
    const newestOfPeriod = !seen.has(String(period));
    seen.add(String(period));
    return index >= NEWEST && !newestOfPeriod;
  });
}
