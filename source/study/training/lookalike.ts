// A move that keeps being forgotten, beside the position that it is confused with.

import {marksOf, type Remark} from '../../coach/remark.js';
import {phrasesFor} from '../../coach/voice.js';
import {rowsToRemember, sideToMove} from '../../course/course.js';
import {mirrorColumn} from '../../course/position-id.js';
import {reachedBy} from '../../course/row.js';
import {cellsOf} from '../../rules/board.js';
import {type Game, gameOf, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {landingCell} from '../../rules/threats.js';
import type {PagesTask} from '../programme.js';
import type {Progress} from '../progress/progress.js';
import {cardIds} from './card-ids.js';
import type {Answer} from './move-question.js';

/** It keeps being forgotten once that has happened on so many days. */
const leastLapses: number = 2;

/** Boards that differ in more holes than this do not look alike. */
const mostDifferences: number = 4;

function differences(board: Game, other: Game): number[] {
	return cellsOf(board.rules).filter(cell => board.cells[cell] !== other.cells[cell]);
}

function pageOf(board: Game, other: Game, column: number, remark: string = ''): Remark {
	const own = differences(board, other).flatMap(cell => {
		const colour = board.cells[cell];
		return colour ? marksOf('played', colour, [cell]) : [];
	});
	const discs = own.map(
		({cell, colour}) => `${colourNames[colour]} has ${phrasesFor({}).cell(cell)}`,
	);
	return {
		text: `Here ${discs.join(', and ')}. Play column ${column + 1}.${remark}`,
		board,
		marks: [...marksOf('better', moverOf(board), [landingCell(board, column)]), ...own],
	};
}

/** The likest known position whose move is the one that was tried or, failing that, the likest with any other. */
export function compareWithLookalike(
	{cards}: Progress,
	{board, move, tried}: Answer,
): PagesTask | undefined {
	const lapses = new Map(cards.map(card => [card.id, card.lapses]));
	if ((lapses.get(cardIds.move(move)) ?? 0) < leastLapses) return undefined;
	const [likest] = rowsToRemember(sideToMove(board.moves))
		.filter(row => lapses.has(cardIds.move(row)) && row.moves.length === board.moves.length)
		.flatMap(row => [row, reachedBy(row, row.moves.map(mirrorColumn))])
		.map(({moves, column}) => ({game: gameOf(moves), column}))
		.map(other => ({...other, apart: differences(board, other.game).length}))
		.filter(({column, apart}) => column !== move.column && apart > 0 && apart <= mostDifferences)
		.sort((a, b) => Number(b.column === tried) - Number(a.column === tried) || a.apart - b.apart);
	if (!likest) return undefined;
	const {game, column} = likest;
	const remark = column === tried ? ' You tried that on the other board.' : '';
	const pages = [pageOf(board, game, move.column), pageOf(game, board, column, remark)];
	return {kind: 'pages', title: 'Two that look alike', pages, isSideBySide: true};
}
