import {createHmac} from 'node:crypto';
import {cut} from '../../text/fit.js';
import type {Rival} from '../profiles/profile.js';
import {guestNameWidth} from '../ssh/names.js';

/** What to call a guest on one screen. */
export type Labeller = (guest: Rival) => string;

const tagLength: number = 4;

/**
 * A name that two of these guests share gets a tag, as `ann#3fa2`, which is the same at every visit.
 * The secret keeps anyone from trying keys until one has somebody else's tag.
 */
export function createLabeller(guests: readonly Rival[], secret: string): Labeller {
	const owners = new Map<string, Set<string>>();
	for (const {id, name} of guests) owners.set(name, (owners.get(name) ?? new Set()).add(id));

	return ({id, name}: Rival): string => {
		if ((owners.get(name)?.size ?? 0) <= 1) return name;
		const tag = createHmac('sha256', secret).update(id).digest('hex').slice(0, tagLength);
		return `${cut(name, guestNameWidth - tagLength - 1)}#${tag}`;
	};
}
