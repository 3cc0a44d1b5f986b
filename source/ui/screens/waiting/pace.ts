import type {Pace} from '../../../protocol/visit.js';

export const paceNames: Readonly<Record<Pace, string>> = {
	'no-clock': 'no clock',
	minute: '1 minute a move',
	slow: '3 days a move',
};
