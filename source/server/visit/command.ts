const plainVerbs = ['new', 'play', 'status'] as const;

/** What a guest asked for after `ssh HOST`. */
export type GuestCommand =
	ScreenCommand | ReportCommand | {readonly kind: 'link'; readonly code: string};

export type ScreenCommand =
	| {readonly kind: 'menu' | 'new' | 'play'}
	/** With no name, any game. */
	| {readonly kind: 'watch'; readonly name: string}
	| {readonly kind: 'join'; readonly code: string}
	/** Where `link` leads. A guest cannot type it. */
	| {readonly kind: 'lobby'; readonly notice: string};

/** These print text, and need no terminal. */
export type ReportCommand =
	{readonly kind: 'status'} | {readonly kind: 'history' | 'league'; readonly json: boolean};

export const aboutCommands: string =
	'This server only plays Connect Four. Give no command, or one of: play, watch [NAME], new, join CODE, link CODE, status, history, league.';

/** Undefined for every other command. Nothing here is ever run. */
export function parseCommand(text: string): GuestCommand | undefined {
	const [verb, ...words] = text.trim().toLowerCase().split(/\s+/);
	const rest = words.join('');
	if (verb === '') return {kind: 'menu'};
	if (verb === 'join' || verb === 'link') return {kind: verb, code: rest};
	if (verb === 'watch') return {kind: verb, name: words.join(' ')};
	if ((verb === 'history' || verb === 'league') && ['', '--json'].includes(rest))
		return {kind: verb, json: rest !== ''};
	const kind = plainVerbs.find(known => known === verb);
	return kind && rest === '' ? {kind} : undefined;
}

/** As the guest would type it. */
export function exampleOf(command: ScreenCommand): string {
	const {kind} = command;
	if (kind === 'watch' && command.name) return 'watch NAME';
	return kind === 'menu' ? '' : kind === 'join' ? 'join CODE' : kind;
}
