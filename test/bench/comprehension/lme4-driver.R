# Rscript lme4-driver.R TABLE FORMULA FAMILY: fits a mixed model with the default settings and prints its figures as JSON.
suppressMessages(library(lmerTest))
args <- commandArgs(TRUE)
rows <- read.delim(args[1])
formula <- as.formula(args[2])
seconds <- system.time({
  model <- if (args[3] == "linear") lmer(formula, rows) else glmer(formula, rows, binomial)
  table <- coef(summary(model))
})[["elapsed"]]
cat(jsonlite::toJSON(list(
  seconds = seconds,
  estimates = I(unname(table[, 1])),
  errors = I(unname(table[, 2])),
  df = if (args[3] == "linear") I(unname(table[, "df"])),
  ps = I(unname(table[, ncol(table)])),
  deviations = lapply(VarCorr(model), function(one) unname(attr(one, "stddev"))),
  residualSd = if (args[3] == "linear") sigma(model),
  logLikelihood = as.numeric(logLik(model)),
  aic = AIC(model),
  fitted = unname(head(fitted(model), 3))
), auto_unbox = TRUE, digits = I(7), null = "null"))
