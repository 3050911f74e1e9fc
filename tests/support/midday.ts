const hoursAhead = 12 - new Date().getUTCHours();

/**
 * A time zone in which the tests start at about noon, so that midnight cannot pass in the middle of one.
 * The sign in an Etc name is the opposite of the usual one.
 */
export const MIDDAY_ZONE = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
