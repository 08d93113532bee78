"""Choose, copy and learn styles and structures."""

from ..cartridge.derive import derive
from ..cartridge.json_schema import json_schema
from ..cartridge.schema import Cartridge, Rule, Strength, StructureCartridge, StyleCartridge
from ..elicit.dossier import Dossier, Run
from ..elicit.inquiry import Column, Inquiry, InterviewReply, RuleOpinion
from ..elicit.interview import Interview
from ..elicit.scheme import Scheme, Trait
from ..elicit.steps import InterviewStep
from ..elicit.study import Study
from ..project.agents import AGENTS, Agent
from ..project.shapes import tryout_for
from ..project.shelf import Kind, Shelf
from ..structure.rules import derivations
from ..style.tensions import TensionReview
from ..style.tryout import Tryout
