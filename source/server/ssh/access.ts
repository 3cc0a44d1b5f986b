import type {ServerContext} from '../context.js';
import type {Login} from '../people/login.js';
import {removedWords} from '../people/removals.js';

/** Why the host does not let this guest in, in words for the guest. */
export function reasonToBar(
	{services, authorizedKeys}: ServerContext,
	{key, name}: Login,
): string | undefined {
	const {people, removals} = services;
	const listed = authorizedKeys();
	if (listed && !listed.keys.has(key ?? '')) return "Your key is no longer on this server's list.";
	if (removals.getState().length === 0) return undefined;
	const owners = key ? people.withKey(key) : [];
	const names = owners.length > 0 ? owners.map(owner => owner.name) : [name];
	return names.some(removals.has) ? removedWords : undefined;
}
