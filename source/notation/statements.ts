// What a text says in words about its game.
import {type Colour, colours, opponentOf} from '../rules/players.js';
import {bracketsPattern} from './rules-name.js';

export type Statements = {
	readonly first: Colour | undefined;
	/** Who is to move on a board. */
	readonly mover: Colour | undefined;
	/** The words that say that its columns count from 0. */
	readonly fromZero: string | undefined;
	readonly setUp: number | undefined;
};

/** The words must end their clause: "Yellow started badly" and "Red played second best" say nothing. */
function clause(words: string): RegExp {
	const end = String.raw`(?: th(?:is|e) game)?(?= ?(?:$|[.,:;)\]}]))`;
	return new RegExp(String.raw`\b(red|yellow|[xo])\)?\s+(?:${words})${end}`, 'gim');
}

const goes: string = '(?:moves|moved|goes|went|plays|played)';
const whoBegan: readonly RegExp[] = [
	/--first[ =](red|yellow)\b/gi,
	clause(`first|began|begins|starts|started|${goes} first`),
	/^\W{0,3}(?:first(?: player| move)?|started|starts|starter)[:= "]{1,4}(red|yellow)\b/gim,
	/^(red|yellow): (.{1,40})$(?=[\s\S]{0,300}?^(?:first|started|starts|starter): \2$)/gim,
];
const whoWentSecond: RegExp = clause(`${goes} second`);
const countsFromZero: RegExp =
	/(?<!not )\b(?:0|zero)[- ](?:based|indexed)|\bcolumns?:? 0 ?(?:[-–]|to) ?[3-8]\b(?![-–]\d)/i;

/** Under our marked boards, `[R] Red's move` is the move just made. */
const whoMoves: readonly RegExp[] = [
	/(?<![a-z]|\] )(red|yellow|[ryxo]|🔴|🟡)(?:\)?(?: is)? to (?:move|play|go)|['’]s (?:move|turn|go))\b/gi,
	/\b(?:to move|to play|turn|next): ?((?:red|yellow|[ryxo])\b|🔴|🟡)/gi,
	/['"]mark['"]: ?([12])/g,
	/^Drop a (red|yellow) disk/gm,
];

export function colourNamed(name: string): Colour | undefined {
	if (/^(?:red|r|x|🔴)$/i.test(name)) return 'red';
	return /^(?:yellow|y|o|🟡)$/i.test(name) ? 'yellow' : undefined;
}

/** A text that names both colours has said nothing. */
function colourStated(text: string, patterns: readonly RegExp[]): Colour | undefined {
	const named = patterns.flatMap(pattern =>
		Array.from(
			text.matchAll(pattern),
			([, name = '']) => colours[Number(name) - 1] ?? colourNamed(name),
		),
	);
	return colours.find(colour => named.length > 0 && named.every(each => each === colour));
}

export function statementsOf(given: string): Statements {
	const text = given.replace(new RegExp(bracketsPattern, 'gi'), '');
	const setUp = /^ *Set up: (\d+) discs?, in a made-up order/m.exec(text)?.[1];
	const second = colourStated(text, [whoWentSecond]);
	return {
		first:
			colourStated(text, whoBegan.slice(0, 1)) ??
			colourStated(text, whoBegan) ??
			(second && opponentOf(second)),
		mover: colourStated(text, whoMoves),
		fromZero: countsFromZero.exec(text)?.[0],
		setUp: setUp === undefined ? undefined : Number(setUp),
	};
}
