import { Log, ELogModule, ELogAuthor } from "engine/log";
import { camera, clock, survivor, terrain } from "engine/game";
import { blackout } from "../hud/Blackout";
import { loadScreen } from "../hud/LoadScreen";
import { checkIn } from "../net/checkIn";
import { travelNote } from "./travelLog";
import { LONG_HAUL_M, Trip } from "./types";

let fogged = false;

function rollFogIn(): void {
  fogged = true;
  camera.setOverlay("TravelFog", 1);
  travelNote("Fog veil rolled in to hide the seamless hop"); // is: seamless_mask_opened
}

function burnFogOff(): void {
  if (!fogged) return;
  fogged = false;
  camera.setOverlay("TravelFog", 0);
  travelNote("Fog veil burned off"); // is: seamless_mask_closed
}

async function settle(trip: Trip): Promise<void> {
  survivor.place(trip.to);
  travelNote("Pawn dropped at destination, waiting on terrain");
  const tiles = await terrain.streamAround(trip.to);
  travelNote("Terrain tiles are in", ["tiles", tiles]);
  for (let tries = 1; !terrain.solidUnder(trip.to); tries++) {
    if (tries % 2000 === 0) {
      Log.Error(ELogModule.Travel, ELogAuthor.DEV, "Still nothing to stand on", ["tries", tries]); // is: stall_alarm
    }
    await clock.sleep(50);
  }
  travelNote("Footing is solid"); // is: ground_confirmed
  await checkIn(trip.revision);
}

export async function runTrip(trip: Trip): Promise<void> {
  const metres = survivor.position.distance(trip.to) / 100;
  try {
    if (trip.mode === "ferry") {
      await loadScreen.raise("ferry");
      // The ferry leaves from a dock cutscene that normally fades out.
      await blackout.hold("travel");
    } else if (trip.mode === "sleep") {
      await blackout.hold("travel");
    } else {
      if (camera.overlaysEnabled) rollFogIn();
      if (metres > LONG_HAUL_M) {
        travelNote(`Hop of ${metres.toFixed(0)} m is too long to hide, falling back to the load screen`); // is: loading_promoted
        await loadScreen.raise("long-haul");
        burnFogOff();
      }
    }
    await settle(trip);
  } finally {
    burnFogOff();
    await blackout.letGo("travel");
    await loadScreen.drop();
  }
}
