import { Log, ELogModule, ELogAuthor } from "engine/log";
import { clock, server, survivor } from "engine/game";
import { runTrip } from "./routes";
import { travelNote } from "./travelLog";
import { Trip } from "./types";

let underway: Trip | null = null;

export async function askToTravel(camp: string): Promise<void> {
  if (survivor.carryWeight > survivor.maxWeight) {
    travelNote("Too encumbered to begin fast travel", ["kg", survivor.carryWeight]);
    return;
  }
  travelNote(`Asking host for passage to ${camp}`); // is: teleport_requested
  const reply = await server.ask("RequestPassage", { camp });
  travelNote("Host ruled on passage", ["granted", reply.granted]); // is: teleport_answered
}

export async function onTripOrdered(trip: Trip): Promise<void> {
  if (underway) {
    Log.Warn(ELogModule.Travel, ELogAuthor.DEV, "Already on the road, ignoring order", ["trip", trip.id]);
    return;
  }
  underway = trip;
  const leftAt = clock.seconds();
  travelNote(`Survivor is setting out for ${trip.camp}`, ["trip", trip.id], ["mode", trip.mode]); // is: teleport_started
  survivor.pauseNeeds();
  travelNote("Hunger and thirst paused for the trip");
  try {
    await runTrip(trip);
    const took = clock.seconds() - leftAt;
    travelNote(`Survivor made it to ${trip.camp} in ${took.toFixed(1)}s`, ["trip", trip.id]); // is: teleport_finished
  } catch (err) {
    Log.Error(ELogModule.Travel, ELogAuthor.DEV, `Trip abandoned: ${err}`, ["trip", trip.id]);
  } finally {
    survivor.resumeNeeds();
    underway = null;
  }
}
