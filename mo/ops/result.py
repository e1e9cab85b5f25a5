from mo.legacy.factory import factory_of

Result = factory_of("Result")
