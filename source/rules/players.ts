export const colours = ['red', 'yellow'] as const;
export type Colour = (typeof colours)[number];

export const colourNames: Readonly<Record<Colour, string>> = {red: 'Red', yellow: 'Yellow'};

export function opponentOf(colour: Colour): Colour {
	return colour === 'red' ? 'yellow' : 'red';
}

/** The computer's levels, weakest first. */
export const levelNames = [
	'beginner',
	'casual',
	'club',
	'strong',
	'expert',
	'master',
	'perfect',
] as const;
export type LevelName = (typeof levelNames)[number];

export const players = ['human', ...levelNames] as const;
/** Someone's own program, by the words that named it. It runs only if a command line names it. */
export type BotSeat = `bot:${string}`;
export type Player = (typeof players)[number] | BotSeat;

export function isBot(player: unknown): player is BotSeat {
	return typeof player === 'string' && player.startsWith('bot:');
}

export function commandOf(seat: BotSeat): string {
	return seat.slice('bot:'.length);
}
