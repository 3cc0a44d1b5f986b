/** What a guest asked for after `ssh HOST`. */
export type Errand =
	{readonly kind: 'menu' | 'new'} | {readonly kind: 'join'; readonly code: string | undefined};

/** Undefined for every other command. Nothing here is ever run. */
export function parseErrand(command: string): Errand | undefined {
	const [verb, ...rest] = command.trim().toLowerCase().split(/\s+/);
	if (verb === '') return {kind: 'menu'};
	if (verb === 'new' && rest.length === 0) return {kind: 'new'};
	if (verb === 'join') return {kind: 'join', code: rest.join('') || undefined};
	return undefined;
}
