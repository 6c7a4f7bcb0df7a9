# The project's libraries, one for each folder. A folder may include only itself, those that it USES, and those that
# they use. A folder can use only those above it here, so includes run one way. The build checks them.
# PACKAGES are pkg-config's names, and TARGETS are CMake's.

layer(engine/core TARGETS Threads::Threads)
layer(engine/learning USES engine/core)
layer(engine/alberta USES engine/core)
layer(engine/superdelegate USES engine/core)
layer(engine/script USES engine/core TARGETS lua)

layer(generator/base PACKAGES glib-2.0 icu-uc polyclipping TARGETS fmt::fmt)
layer(generator/formats USES generator/base
  PACKAGES lcms2 libexif libjpeg libpng librsvg-2.0 libxml-2.0 libzip md4c pango
  TARGETS ${CSV_LIBRARY} ${deflate_LIBRARY} ${pugixml_LIBRARY} ${webpdemux_LIBRARY} ${webp_LIBRARY} ${yaml-cpp_LIBRARY}
    nlohmann_json::nlohmann_json)
layer(generator/l10n USES generator/formats PACKAGES icu-i18n)
layer(generator/expression USES generator/l10n)
layer(generator/kit USES generator/expression engine/core)

layer(generator/rules USES generator/kit engine/learning)
layer(generator/balance USES generator/rules)
layer(generator/games/alberta USES generator/rules engine/alberta)
layer(generator/games/superdelegate USES generator/rules engine/superdelegate)
layer(generator/games/script USES generator/rules engine/script)
layer(generator/games
  USES generator/balance generator/games/alberta generator/games/script generator/games/superdelegate)

layer(generator/scene USES generator/formats)
layer(generator/template USES generator/kit)
layer(generator/layout USES generator/template generator/scene
  PACKAGES fontconfig harfbuzz pangocairo pangoft2 TARGETS ${hyphen_LIBRARY})
layer(generator/impose USES generator/scene)
layer(generator/render USES generator/scene
  PACKAGES cairo-ft cairo-pdf fontconfig freetype2 harfbuzz harfbuzz-subset libqpdf zlib)
layer(generator/pipeline USES generator/layout generator/impose generator/render)

layer(generator/translate USES generator/pipeline)
layer(generator/export USES generator/pipeline)
layer(generator/check USES generator/translate generator/balance)
layer(generator/schema USES generator/template generator/balance)
layer(generator/studio USES generator/check TARGETS ${CMAKE_DL_LIBS})
layer(generator/cli USES generator/studio generator/schema generator/export generator/games TARGETS CLI11::CLI11)
