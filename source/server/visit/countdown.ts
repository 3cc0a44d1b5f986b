import {day, hour, minute, second} from '../clock.js';
import {type Turn, timeLeft} from '../rooms/room.js';

/** Words the times on one screen, and notes when the first of them will be out of date. */
export type Countdown = {
	readonly now: number;
	show(turn: Turn): string;
	staleAt(): number | undefined;
};

/** Each change is a frame, so a busy server counts in fives until the end is near. */
function stepFor(left: number, isBusy: boolean): number {
	if (left > day) return hour;
	if (left > minute) return minute;
	return isBusy && left > 10 * second ? 5 * second : second;
}

/** "2d 23h", "5h 10m", "9m", "0:42". */
export function describeTimeLeft(left: number): string {
	const whole = (unit: number, larger: number): number => Math.floor((left % larger) / unit);
	if (left >= day) return `${Math.floor(left / day)}d ${whole(hour, day)}h`;
	if (left >= hour) return `${whole(hour, day)}h ${whole(minute, hour)}m`;
	if (left > minute) return `${whole(minute, hour)}m`;
	const seconds = Math.ceil(left / second);
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function createCountdown(now: number, isBusy: boolean): Countdown {
	let staleAt: number | undefined;
	return {
		now,
		show(turn: Turn): string {
			const left = timeLeft(turn, now);
			const step = stepFor(left, isBusy);
			// Seconds are rounded up, so that 0:00 is the end. Longer units are rounded down.
			const shown = left > minute ? left - 1 : Math.ceil(left / step) * step;
			const changesAt = Math.max(now, turn.from) + (left % step || step);
			staleAt = Math.min(staleAt ?? changesAt, changesAt);
			return describeTimeLeft(left > minute ? Math.max(minute + 1, shown) : shown);
		},
		staleAt: (): number | undefined => staleAt,
	};
}
