# Each folder of src/ is a layer, and may include only itself and what its line names. The folders
# inside a layer belong to it. GAME stands for the folder of the game that the file is in, so no game
# can include another. The last words of a line are libraries that other layers must not use.

set(game_logic GAME/rules GAME/solver GAME/files GAME/teaching)
set(screens view widgets saves platform engine base imgui)

layer(base          stb)
layer(engine        base)
layer(platform      base imgui glad GL)
layer(os            platform base)
layer(saves         platform engine base sqlite3 SQLiteCpp)
layer(classroom     engine base)
layer(widgets       platform base imgui)
layer(view          ${screens})
layer(app           classroom ${screens})
layer(cli           classroom saves os platform engine base CLI)

# Rules ask the solver for par, and the solver plays by the rules.
layer(GAME/rules    GAME/solver engine base)
layer(GAME/solver   GAME/rules engine base)
layer(GAME/files    GAME/rules engine base)
layer(GAME/teaching ${game_logic} engine base)
layer(GAME/view     ${game_logic} ${screens})
layer(GAME/command  ${game_logic} cli os engine base)
layer(GAME          GAME/view GAME/command ${game_logic} engine base)
layer(games         engine)

layer(hosts/desktop games app cli os saves platform engine base GLFW glad)
layer(hosts/web     games app widgets saves platform engine base imgui)
