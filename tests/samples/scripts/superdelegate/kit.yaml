format: 1
title: Superdelegate, as a script
