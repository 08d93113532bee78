"""Choose, copy and learn styles and structures."""

from ..cartridge.derive import derive
from ..cartridge.json_schema import json_schema
from ..cartridge.schema import Cartridge, Rule, Strength, StructureCartridge, StyleCartridge
from ..elicit import drafts
from ..elicit.comparison import compare as compare_columns
from ..elicit.dossier import Dossier, Run
from ..elicit.inquiry import Column, Inquiry, InterviewReply, RuleOpinion, column_of
from ..elicit.interview import Interview
from ..elicit.scheme import Scheme, Trait
from ..elicit.steps import InterviewStep
from ..elicit.study import Study
from ..project.agents import AGENTS, Agent
from ..project.constraints import set_constraint
from ..project.shelf import Kind, Shelf
from ..project.styles import set_narrator, tryout_for
from ..structure.rules import derivations, settings_of
from ..style.agent import draft as style_draft
from ..style.agent import edit_example
from ..style.tensions import TensionReview
from ..style.tryout import Tryout
