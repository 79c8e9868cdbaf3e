"""Walk a painted level with the arrow keys. Its exit leads to the next floor.

pip install pygame-ce
python walk.py [PLAN [SEED]]    # With no plan, it takes the rooms of `byow new`.
"""

import io
import sys
import tempfile

import pygame

import byow_dungeon as byow

VIEW = (400, 300)
STEPS = {
    pygame.K_UP: (byow.Move.UP, 0, -1),
    pygame.K_LEFT: (byow.Move.LEFT, -1, 0),
    pygame.K_DOWN: (byow.Move.DOWN, 0, 1),
    pygame.K_RIGHT: (byow.Move.RIGHT, 1, 0),
}


class Floor:
    def __init__(self, level: byow.Level) -> None:
        self.level, self.art = level, level.art
        self.game = level.play()  # byow's own rules see to walls, keys, locks and stairs.
        self.solid = {cell for it in level.markers if not it.walkable for cell in it.cells}
        self.images = {
            name: pygame.image.load(io.BytesIO(file)).convert_alpha()
            for name, file in self.art.images.items()
        }
        # All but the actors stay as they are, so they are drawn once.
        width, height = self.art.tile_size
        self.ground = pygame.Surface((level.width * width, level.height * height))
        self.ground.fill(self.art.background)
        for layer in self.art.layers:
            if layer.visible and layer.name != "actors":
                for sprite in layer.sprites():
                    self.put(self.ground, sprite, sprite.center, layer.opacity)

    def put(
        self,
        surface: pygame.Surface,
        sprite: byow.Sprite,
        center: tuple[float, float] | pygame.Vector2,
        opacity: float = 1,
    ) -> None:
        picture = self.images[sprite.image].subsurface(sprite.area)
        picture = pygame.transform.flip(picture, sprite.flipped, False)
        picture = pygame.transform.scale(picture, sprite.size)
        picture = pygame.transform.rotate(picture, -sprite.angle)
        picture.set_alpha(round(255 * opacity))
        surface.blit(picture, picture.get_frect(center=center))

    def walk(self, move: byow.Move, right: int, down: int) -> None:
        x, y = self.game.avatar
        if (x + right, y + down) not in self.solid:
            self.game.step(move)

    def draw(self, screen: pygame.Surface) -> None:
        tile = pygame.Vector2(self.art.tile_size).elementwise()
        avatar = pygame.Vector2(self.game.avatar)
        camera = screen.get_rect().center - tile * avatar
        screen.fill(self.art.background)
        screen.blit(self.ground, camera)
        # A key that is taken, or a lock that is open, is no longer where the level had it.
        is_unchanged = self.game.glyphs == self.level.glyphs
        for sprite in self.art.layer("actors").sprites():
            if sprite.kind == "avatar":
                moved = tile * (avatar - sprite.cell)
                self.put(screen, sprite, camera + sprite.center + moved)
            elif is_unchanged[sprite.cell.yx]:
                self.put(screen, sprite, camera + sprite.center)


def play(plan: byow.Plan, seed: int) -> int:
    """Gives how many floors were finished."""
    screen = pygame.display.set_mode(VIEW, pygame.SCALED | pygame.RESIZABLE)
    pygame.key.set_repeat(180, 90)
    number = 1
    while plan.floors is None or number <= plan.floors:
        floor = Floor(plan.generate(seed, floor=number))
        while floor.game.status == "playing":
            keys = ", ".join(floor.game.keys_held) or "none"
            pygame.display.set_caption(f"Floor {number}. Keys: {keys}")
            floor.draw(screen)
            pygame.display.flip()
            event = pygame.event.wait()
            if event.type == pygame.QUIT:
                return number - 1
            if event.type == pygame.KEYDOWN and event.key in STEPS:
                floor.walk(*STEPS[event.key])
        number += 1
    return number - 1


def main(path: str | None = None, seed: str = "7") -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan = byow.Plan(path or byow.write_starter(folder))
    pygame.display.init()
    print(f"Floors finished: {play(plan, int(seed))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
