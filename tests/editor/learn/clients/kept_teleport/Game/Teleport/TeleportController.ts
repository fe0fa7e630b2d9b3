import { ELogAuthor, ELogModule, Log } from "@core/Log";
import { EEventName, EventSystem, Net, Player, TeleportNotify } from "@core/Runtime";
import { TeleportPresentation } from "./TeleportPresentation";
import { TeleportSameSceneFlow } from "./TeleportSameSceneFlow";

export class TeleportController {
  private Current?: TeleportNotify;
  private readonly Presentation = new TeleportPresentation();
  private readonly SameSceneFlow = new TeleportSameSceneFlow(this.Presentation);

  OnInit(): void {
    Net.Register(15512, this.OnTeleportNotify);
    EventSystem.Add(EEventName.TeleportLanded, this.OnLanded);
  }

  SendTeleportRequest(teleportId: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.MKR, "Teleport: asking server for waypoint", ["teleportId", teleportId]); // is: teleport_requested
    Net.Call(23707, { teleportId }, (rsp) => {
      if (rsp.retcode !== 0) {
        Log.Warn(ELogModule.Net, ELogAuthor.MKR, "Teleport: server turned the waypoint down", ["retcode", rsp.retcode]);
        return;
      }
      Log.Info(ELogModule.Net, ELogAuthor.MKR, "Teleport: waypoint accepted", ["teleportId", teleportId]); // is: teleport_answered
    });
  }

  private readonly OnTeleportNotify = (notify: TeleportNotify): void => {
    if (this.Current) {
      Log.Warn(ELogModule.Teleport, ELogAuthor.MKR, "Teleport: notify arrived mid-teleport, deferring it");
      EventSystem.Once(EEventName.TeleportComplete, () => this.OnTeleportNotify(notify));
      return;
    }
    this.Current = notify;
    Log.Info( // is: teleport_started
      ELogModule.Teleport,
      ELogAuthor.MKR,
      `Teleport: move v${notify.serverMoveVersion} is under way`,
      ["reason", notify.reason],
      ["to", notify.location.ToString()],
    );
    Player.LockMovement("Teleport");
    EventSystem.Emit(EEventName.TeleportStart);
    this.SameSceneFlow.HandleLocalPlayerTeleportApplied(notify);
  };

  private readonly OnLanded = (): void => {
    this.Presentation.CloseAll(() => {
      Player.UnlockMovement("Teleport");
      Log.Info( // is: teleport_finished
        ELogModule.Teleport,
        ELogAuthor.MKR,
        `Teleport: move v${this.Current?.serverMoveVersion} wrapped up`,
      );
      this.Current = undefined;
      EventSystem.Emit(EEventName.TeleportComplete);
    });
  };
}
