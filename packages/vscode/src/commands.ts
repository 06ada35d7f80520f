export const SHOW_AGENT_VIEW = "loadlint.showAgentView";
export const RESTART = "loadlint.restart";
