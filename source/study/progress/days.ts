import {formatDate} from '../../text/time-zones.js';

/** A calendar date, as `2026-03-01`. */
export type Day = string;

export type Calendar = {
	/** For training and streaks. It turns at 04:00, so that a late night belongs to its evening. */
	readonly today: () => Day;
	/** It turns at midnight. */
	readonly date: () => Day;
	/** Only a guest has one. */
	readonly timeZone: () => string | undefined;
};

const millisecondsInDay: number = 24 * 60 * 60 * 1000;
const dayStarts: string = '04:00';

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

export function calendarOf(
	timeZone: Calendar['timeZone'] = () => undefined,
	now: () => Date = () => new Date(),
): Calendar {
	function today(): Day {
		const [date = '', time = ''] = formatDate(now(), timeZone()).split(' ');
		return time < dayStarts ? dayAfter(date, -1) : date;
	}

	return {today, date: () => dayOf(now(), timeZone()), timeZone};
}
