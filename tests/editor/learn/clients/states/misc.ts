export class PublicTransitMinigame {
  begin(): void { Log.Info(ELogModule.Game, ELogAuthor.ABC, 'Transit begins at the bus stop'); }
}
export class CoverSystem {
  take(): void { Log.Info(ELogModule.Ai, ELogAuthor.ABC, 'Cover acquired'); }
  leave(): void { Log.Info(ELogModule.Ai, ELogAuthor.ABC, 'Cover released'); }
}
export class PowerGrid {
  cut(): void { Log.Info(ELogModule.World, ELogAuthor.ABC, 'Blackout started in district', ['district', 3]); }
}
export class Caravan {
  arrive(): void { Log.Info(ELogModule.World, ELogAuthor.ABC, 'Arrival announced'); }
}
export class BootFlow {
  show(): void { Log.Info(ELogModule.Boot, ELogAuthor.ABC, 'Progress screen pushed for boot'); }
}
