<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="boxes" type="Parameter" version="opset1"><data shape="1,2,4" element_type="f32"/><output><port id="0" precision="FP32" names="boxes"><dim>1</dim><dim>2</dim><dim>4</dim></port></output></layer>
<layer id="1" name="scores" type="Parameter" version="opset1"><data shape="1,1,2" element_type="f32"/><output><port id="0" precision="FP32" names="scores"><dim>1</dim><dim>1</dim><dim>2</dim></port></output></layer>
<layer id="2" name="y/Const_3" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Const_9" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="4" name="y/Const" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><rt_info><attribute name="precise" version="0"/></rt_info><output><port id="0" precision="FP32"></port></output></layer>
<layer id="5" name="y" type="NonMaxSuppression" version="opset5"><data box_encoding="corner" sort_result_descending="false" output_type="i64"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="keep_overlaps_at_the_threshold"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>2</dim></port><port id="2" precision="I64"></port><port id="3" precision="FP32"></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="I64" names="y"><dim>-1</dim><dim>3</dim></port><port id="6" precision="FP32"><dim>-1</dim><dim>3</dim></port><port id="7" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="I64"><dim>-1</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="5" to-port="2"/>
<edge from-layer="3" from-port="0" to-layer="5" to-port="3"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="4"/>
<edge from-layer="5" from-port="5" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
