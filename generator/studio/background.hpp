// What the studio works out in the background.

#pragma once

#include "generator/studio/jobs.hpp"
#include "generator/studio/part_view.hpp"

namespace hustings {

/// Lays out every usual part. It gives each problem with the card or page that has it, and the `marks` of
/// those.
Jobs::Work survey_job(std::shared_ptr<const Revision> revision, const ViewOptions& options);

/// What `check --json` gives, with the place of each problem.
Jobs::Work check_job(std::shared_ptr<const Revision> revision, bool as_written);

/// The values of a simulation's report.
Jobs::Work balance_job(std::shared_ptr<const Revision> revision, const std::string& policy);

}  // namespace hustings
