import type {ReactElement} from 'react';
import type {Match} from '../../match/match.js';
import {themeNames} from '../../match/settings.js';
import {cycle, type MenuItem} from '../kit/menu-layout.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import type {Company} from './company.js';
import {MatchStage} from './match-stage.js';
import {leavingKeys, menuKeys} from './status.js';

type Props = {
	readonly match: Match;
	readonly company: Company | undefined;
	/** What goes above the settings, and what goes below. */
	readonly actions: readonly MenuItem[];
	readonly exits: readonly MenuItem[];
	readonly onClose: () => void;
};

export function MenuScreen({match, company, actions, exits, onClose}: Props): ReactElement {
	const {theme, settings, changeSettings} = useView();
	useKeys(key => {
		if (key === 'escape' || key === 'm') onClose();
	});

	const toggle = (label: string, name: 'hints' | 'animation'): MenuItem => ({
		label,
		value: settings[name] ? 'on' : 'off',
		onChoose: (): void => changeSettings({[name]: !settings[name]}),
	});
	const items: MenuItem[] = [
		{label: 'Continue', onChoose: onClose},
		...actions,
		...(company ? [] : [toggle('Hints', 'hints')]),
		{
			label: 'Theme',
			value: settings.theme,
			onChoose: step => changeSettings({theme: cycle(themeNames, settings.theme, step)}),
		},
		toggle('Animation', 'animation'),
		...exits,
	];

	return (
		<MatchStage
			match={match}
			controls={[]}
			company={company}
			keys={[...menuKeys(theme), ...leavingKeys]}
			menu={{title: 'Menu', items}}
		/>
	);
}
