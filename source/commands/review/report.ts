// A review as text for people, and as JSON for scripts.
import {
	describeAccuracy,
	describeBetter,
	describeEffect,
	describeNoDecisive,
	describePly,
} from '../../coach/commentary.js';
import {decisiveIndex, type Ply} from '../../coach/judge.js';
import {describeEnding, endingOf} from '../../match/ending.js';
import {formatMoves} from '../../notation/moves.js';
import {formatBoard} from '../../plain/board.js';
import {columns} from '../../rules/board.js';
import {type Game, rewind} from '../../rules/game.js';
import {colourNames, colours} from '../../rules/players.js';
import {capitalise, count} from '../../text/words.js';

const nameWidth: number = Math.max(...colours.map(colour => colourNames[colour].length));

function annotate(ply: Ply, index: number): string {
	const number = `${index + 1}.`.padStart(3);
	const move = `${colourNames[ply.mover].padEnd(nameWidth)} ${ply.column + 1}`;
	const effect = `${capitalise(describeEffect(ply))}.`;
	return ply.mistake
		? `${number} ${move}?  ${effect} ${describeBetter(ply)}`
		: `${number} ${move}   ${effect}`;
}

function describeDecisive(game: Game, plies: readonly Ply[]): string[] {
	const index = decisiveIndex(game, plies) ?? -1;
	const ply = plies[index];
	if (!ply) return [describeNoDecisive(plies)];
	return [
		`The decisive position, with ${colourNames[ply.mover]} to move:`,
		columns.map(column => ` ${column + 1}`).join(''),
		formatBoard(rewind(game, index)),
		describePly(index, ply),
		describeBetter(ply),
	];
}

export function reportAsText(game: Game, plies: readonly Ply[]): string {
	const paragraphs = [
		[
			`Moves: ${formatMoves(game.moves)}`,
			`${describeEnding(endingOf({game}))} after ${count(game.moves.length, 'move')}.`,
		],
		plies.map(annotate),
		describeDecisive(game, plies),
		colours.map(colour => `${describeAccuracy(plies, colour)}.`),
	];
	return `${paragraphs.map(lines => lines.join('\n')).join('\n\n')}\n`;
}

export function reportAsJson(game: Game, plies: readonly Ply[]): string {
	const index = decisiveIndex(game, plies);
	const report = {
		moves: formatMoves(game.moves),
		result: game.outcome,
		decisive: typeof index === 'number' ? index + 1 : null,
		plies: plies.map(({column, scores, mistake}) => ({column: column + 1, scores, mistake})),
	};
	return `${JSON.stringify(report)}\n`;
}
