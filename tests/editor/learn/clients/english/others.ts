export class AssetCache {
  fetch(): void { Log.Info(ELogModule.Asset, ELogAuthor.ABC, 'Loading started'); }
  done(): void { Log.Info(ELogModule.Asset, ELogAuthor.ABC, 'Loading finished'); }
}
export class PhotoMode {
  open(): void { Log.Info(ELogModule.Photo, ELogAuthor.ABC, 'Mask shown'); }
  fade(): void { Log.Info(ELogModule.Photo, ELogAuthor.ABC, 'Fade to black'); }
}
export class Matchmaker {
  ready(): void { Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Ready signal sent'); }
}
export class Theatre {
  openCurtain(): void { Log.Info(ELogModule.Props, ELogAuthor.ABC, 'Curtain opened'); }
}
export class Blacksmith {
  open(): void { Log.Info(ELogModule.Npc, ELogAuthor.ABC, 'Blacksmith opened'); }
}
export class TimeWarpSkill {
  start(): void { Log.Info(ELogModule.Battle, ELogAuthor.ABC, 'Warp started'); }
}
