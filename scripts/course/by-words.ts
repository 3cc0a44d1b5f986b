// The course's endings in the game's words, and the exam as sat by a player who has only those.

import {type CourseMove, courseMoveAt} from '../../source/course/course.js';
import {isEnding} from '../../source/course/row.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {planInWords} from '../../source/plain/remark-words.js';
import {type Game, moverOf} from '../../source/rules/game.js';
import {finishOfCourse} from '../../source/study/endings/finish.js';
import {giveRung} from '../../source/study/ladder/ladder.js';
import {isClimbed, winsToPass} from '../../source/study/ladder/rungs.js';
import {startTrial, type Trial, tryMove} from '../../source/study/trial.js';
import {servicesWith} from '../harness/services.js';
import {Grid} from '../words-only/grid.js';
import {type Advice, movesAllowed, readAdvice} from '../words-only/read-advice.js';

/** What a listener is told of an ending, with what typing `plan` adds. */
export async function adviceAt(
	engine: ProvingEngine,
	start: Game,
	move: CourseMove,
): Promise<Advice> {
	const {remark, plan} = await finishOfCourse(engine, start, move, {});
	return readAdvice([remark.text, ...(plan ? [planInWords(plan)] : [])].join(' '), moverOf(start));
}

/** The player knows the course's moves, and then picks at random among those that the words allow. */
export async function passesExam(engine: ProvingEngine, seed: number): Promise<boolean> {
	const services = servicesWith({engine, seed});
	const exam = giveRung(services, {rung: 'exam'});
	const random = createRandom(seed);
	for (let game = 0; game < winsToPass; game++) {
		const {value: task} = exam.next();
		if (task?.kind !== 'exercise') return false;
		let trial: Trial = startTrial(task.exercise);
		let told: {readonly advice: Advice; readonly from: number} | undefined;
		while (trial.status === 'asking') {
			const {board} = trial;
			const move = told ? undefined : courseMoveAt(board.moves);
			if (move && isEnding(move.kind))
				told = {advice: await adviceAt(engine, board, move), from: board.moves.length};
			const allowed = told
				? movesAllowed(
						told.advice,
						new Grid(board.rules, board.moves),
						(board.moves.length - told.from) / 2,
					)
				: [move?.column ?? 0];
			const column = pick(allowed, random);
			trial = await tryMove(engine, trial, column);
			task.onChange?.(trial, column);
		}
	}

	return isClimbed(services.progress.getState(), 'exam');
}
