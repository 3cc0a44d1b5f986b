import {useEffect, useState} from 'react';
import {useView} from '../../runtime/view.js';
import {type Motion, type Scene, type Step, stepsBetween} from './motions.js';

type Playing = {readonly scene: Scene; readonly steps: readonly Step[]};

/** What is moving on the board just now. The next change to the game cuts it short. */
export function useMotion(scene: Scene): Motion | undefined {
	const view = useView();
	const mayMove = view.settings.animation && !view.terminal.isSlow();
	const [playing, setPlaying] = useState<Playing>({scene, steps: []});
	if (playing.scene.game !== scene.game) {
		setPlaying({scene, steps: mayMove ? stepsBetween(playing.scene, scene) : []});
	}

	useEffect(() => {
		const [step, ...steps] = playing.steps;
		if (!step) return undefined;
		const goOn = (): void => setPlaying({...playing, steps: mayMove ? steps : []});
		const timer = setTimeout(goOn, step.time);
		return (): void => clearTimeout(timer);
	}, [playing, mayMove]);

	return playing.steps[0]?.motion;
}
