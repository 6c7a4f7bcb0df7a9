# The project's libraries, one for each folder. A folder may include only itself, those that it USES, and those that
# they use. A folder can use only those above it here, so includes run one way. The build checks them.
# PACKAGES are pkg-config's names, and TARGETS are CMake's.

layer(engine/core TARGETS Threads::Threads)
layer(engine/learning USES engine/core)
layer(engine/alberta USES engine/core)
layer(engine/superdelegate USES engine/core)
layer(engine/script USES engine/core TARGETS lua)

layer(generator/base PACKAGES glib-2.0>=2.74 icu-uc>=72 polyclipping TARGETS fmt::fmt)
layer(generator/formats USES generator/base
  PACKAGES lcms2>=2.14 libexif>=0.6.24 libjpeg>=2.1 libpng>=1.6 librsvg-2.0>=2.54 libxml-2.0>=2.9
    libzip>=1.7 md4c>=0.4.8 pango>=1.50
  TARGETS ${CSV_LIBRARY} ${deflate_LIBRARY} ${pugixml_LIBRARY} ${webpdemux_LIBRARY} ${webp_LIBRARY} ${yaml-cpp_LIBRARY}
    nlohmann_json::nlohmann_json)
layer(generator/l10n USES generator/formats PACKAGES icu-i18n>=72)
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
  PACKAGES fontconfig>=2.14 harfbuzz>=6 pangocairo>=1.50 pangoft2>=1.50 TARGETS ${hyphen_LIBRARY})
layer(generator/impose USES generator/scene)
layer(generator/render USES generator/scene
  PACKAGES cairo-ft>=1.16 cairo-pdf>=1.16 fontconfig>=2.14 freetype2 harfbuzz>=6 harfbuzz-subset>=6
    libqpdf>=11.3 zlib>=1.2)
layer(generator/pipeline USES generator/layout generator/impose generator/render)

layer(generator/translate USES generator/pipeline)
layer(generator/export USES generator/pipeline)
layer(generator/check USES generator/translate generator/balance)
layer(generator/schema USES generator/template generator/balance)
layer(generator/studio USES generator/check TARGETS ${CMAKE_DL_LIBS})
layer(generator/cli USES generator/studio generator/schema generator/export generator/games TARGETS CLI11::CLI11)
