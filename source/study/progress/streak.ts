// Streaks are runs of calendar dates, and not a counter, so a clock that jumps spoils none.
import {type Day, dayNumber} from './days.js';

/** The daily puzzle was solved on both of these days, and on all between. */
export type Streak = {readonly from: Day; readonly to: Day};

const mostStreaks: number = 20;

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
	return alive ? Math.min(dayNumber(alive.to), dayNumber(today)) - dayNumber(alive.from) + 1 : 0;
}
