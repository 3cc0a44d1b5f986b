// Streaks are runs of calendar dates, and not a counter, so a clock that jumps spoils none.
import {formatDate} from '../../text/time-zones.js';

/** A calendar date, as `2026-03-01`. */
export type Day = string;

/** The daily puzzle was solved on both of these days, and on all between. */
export type Streak = {readonly from: Day; readonly to: Day};

const mostStreaks: number = 20;

const millisecondsInDay: number = 24 * 60 * 60 * 1000;

/** The date on the player's own calendar. */
export function dayOf(moment: Date, timeZone?: string): Day {
	return formatDate(moment, timeZone).slice(0, 10);
}

/** Days since 1970. */
export function dayNumber(day: Day): number {
	return Date.parse(day) / millisecondsInDay;
}

export function dayAfter(day: Day, days: number = 1): Day {
	return new Date((dayNumber(day) + days) * millisecondsInDay).toISOString().slice(0, 10);
}

function touches({from, to}: Streak, day: Day): boolean {
	return dayNumber(from) - 1 <= dayNumber(day) && dayNumber(day) <= dayNumber(to) + 1;
}

/** The streak that the day joins goes last, and the one left alone for longest is forgotten. */
export function withDay(streaks: readonly Streak[], day: Day): Streak[] {
	const ends = streaks.filter(streak => touches(streak, day)).flatMap(({from, to}) => [from, to]);
	const [from = day, ...later] = [day, ...ends].sort();
	const others = streaks.filter(streak => !touches(streak, day));
	return [...others, {from, to: later.at(-1) ?? day}].slice(-mostStreaks);
}

export function hasDay(streaks: readonly Streak[], day: Day): boolean {
	return streaks.some(({from, to}) => from <= day && day <= to);
}

/** In days. A streak that reached yesterday is still alive. */
export function streakOn(streaks: readonly Streak[], today: Day): number {
	const alive = streaks.find(streak => streak.from <= today && touches(streak, today));
	return alive ? dayNumber(alive.to) - dayNumber(alive.from) + 1 : 0;
}
