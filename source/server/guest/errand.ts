const verbs = ['new', 'play', 'watch'] as const;

/** What a guest asked for after `ssh HOST`. */
export type Errand =
	| {readonly kind: 'menu' | (typeof verbs)[number]}
	| {readonly kind: 'join'; readonly code: string | undefined};

/** Undefined for every other command. Nothing here is ever run. */
export function parseErrand(command: string): Errand | undefined {
	const [verb, ...rest] = command.trim().toLowerCase().split(/\s+/);
	if (verb === '') return {kind: 'menu'};
	if (verb === 'join') return {kind: 'join', code: rest.join('') || undefined};
	const kind = verbs.find(known => known === verb);
	return kind && rest.length === 0 ? {kind} : undefined;
}

/** As the guest would type it. */
export function exampleOf({kind}: Errand): string {
	return kind === 'menu' ? '' : kind === 'join' ? 'join CODE' : kind;
}
