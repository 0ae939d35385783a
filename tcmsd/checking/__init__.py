"""The check of the TCM diagnoses on record front sheets (病案首页)."""
