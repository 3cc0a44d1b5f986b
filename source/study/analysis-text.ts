import {gameInWords} from '../match/summary.js';
import {formatBoard} from '../notation/boards/format-board.js';
import {formatVariations} from '../notation/format-variations.js';
import {type Game, gameOf} from '../rules/game.js';
import {sideLines, type Variations, visit} from './variations.js';

/** Paragraphs that read back as one text: the game, any side lines, and the board that is shown. */
export function analysisInWords(shown: Game, variations: Variations): string[] {
	const {floor: setUp} = variations;
	// The coach's numbered discs may have taken the board off every line.
	const withShown = visit(variations, shown.moves);
	const {game: played, line} = withShown;
	const lines = sideLines(withShown);
	// On a bare board, the line that is being followed stands for the game.
	const game = gameOf(played.length > setUp ? played : line, shown);
	const others = lines.filter(line => line.join() !== game.moves.join());
	return [
		gameInWords({game, setUp}).trimEnd(),
		others.length > 0 ? formatVariations(game, others) : '',
		formatBoard(shown),
	].filter(Boolean);
}
