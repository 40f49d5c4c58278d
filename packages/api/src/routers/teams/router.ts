import { router } from "../../trpc.ts";
import { createTeam } from "./create-team.ts";
import { getTeam } from "./get-team.ts";
import { listOtherTeams } from "./list-other-teams.ts";
import { locateObject } from "./locate-object.ts";
import { switchTeam } from "./switch-team.ts";
import { updateTeam } from "./update-team.ts";

export const teamsRouter = router({
  get: getTeam,
  create: createTeam,
  update: updateTeam,
  switch: switchTeam,
  directory: listOtherTeams,
  locate: locateObject,
});
