export const PLAY_MONEY = "All money here is play money.";
