/** The most columns that a player's name may take. */
export const nameWidth: number = 32;

/** The most wins that a match may be played to. */
export const longestMatch: number = 99;

/** The most columns for a name on a server, where two must share a row of the lobby. */
export const guestNameWidth: number = 12;

export const leaguePlayers = {least: 2, most: 50} as const;
